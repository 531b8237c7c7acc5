description: SmolLM2 360M Instruct. Small enough to train on a CPU.
id: HuggingFaceTB/SmolLM2-360M-Instruct
revision: a10cc1512eabd3dde888204e902eca88bddb4951
resources: {gpus: 0.5}
