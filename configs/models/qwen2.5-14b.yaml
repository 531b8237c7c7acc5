description: Qwen 2.5 14B Instruct. It trains on two GPUs and answers on one.
id: Qwen/Qwen2.5-14B-Instruct
precision: bf16
resources: {gpus: 1, cpu_fallback: false, workers: 2, deepspeed: zero2}
options: {micro_batch: 8, gradient_checkpointing: true}
