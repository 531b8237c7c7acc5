description: Qwen 2.5 0.5B Instruct.
id: Qwen/Qwen2.5-0.5B-Instruct
precision: bf16
resources: {gpus: 0.5}
options: {micro_batch: 16}
