description: SmolLM2 135M Instruct. Trains on a CPU; use fp32 on one without bf16 instructions.
id: HuggingFaceTB/SmolLM2-135M-Instruct
revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
precision: bf16
resources: {gpus: 0.25}
