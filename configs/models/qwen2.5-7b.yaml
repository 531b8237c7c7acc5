description: Qwen 2.5 7B Instruct.
id: Qwen/Qwen2.5-7B-Instruct
precision: bf16
resources: {gpus: 1, cpu_fallback: false}
options: {micro_batch: 16, gradient_checkpointing: true}
