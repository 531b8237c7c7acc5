name: grounded-gpu
description: Larger parsers for `glare ask`, trained on a GPU. It needs no data.
task: finetune
params: {recipe: grounded, vocabulary: sample-explanations, pairs: 400000, batch_size: 64, learning_rate: 0.0005,
         rank: 32, dropout: 0, quantize: false}
grid:
  model: [smollm2-135m, smollm2-360m, qwen2.5-0.5b]
