description: Gemma 2 27B, instruction-tuned. It trains on four GPUs and answers on one.
id: google/gemma-2-27b-it
gated: true
precision: bf16
resources: {gpus: 1, cpu_fallback: false, workers: 4, deepspeed: zero3}
options: {micro_batch: 4, gradient_checkpointing: true}
