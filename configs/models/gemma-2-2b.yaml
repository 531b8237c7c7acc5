description: Gemma 2 2B, instruction-tuned.
id: google/gemma-2-2b-it
gated: true
precision: bf16
resources: {gpus: 1, cpu_fallback: false}
options: {micro_batch: 16}
