description: SmolLM2 135M Instruct. Small enough to train on a CPU.
id: HuggingFaceTB/SmolLM2-135M-Instruct
revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
resources: {gpus: 0.25}
