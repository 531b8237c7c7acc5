description: SmolLM2 360M Instruct. Trains on a CPU; use fp32 on one without bf16 instructions.
id: HuggingFaceTB/SmolLM2-360M-Instruct
revision: a10cc1512eabd3dde888204e902eca88bddb4951
precision: bf16
resources: {gpus: 0.5}
