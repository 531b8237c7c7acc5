description: Gemma 2 9B, instruction-tuned. The GLARE paper's main model.
id: google/gemma-2-9b-it
gated: true
precision: bf16
resources: {gpus: 1, cpu_fallback: false}
options: {micro_batch: 16, gradient_checkpointing: true}
