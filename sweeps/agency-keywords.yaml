name: agency-keywords
description: Table I of the agency paper, on as many ISEAR stories as the paper has stories of its own.
params: {model: roberta-base, texts: isear-stories, goal: overfit, limit: 336}
stages:
  emotion: {task: fit, params: {label: emotion}}
  intensity: {task: fit, params: {label: intensity}}
  by-emotion: {task: keywords, params: {classifier: {from: emotion}}}
  by-intensity: {task: keywords, params: {classifier: {from: intensity}, levels: {low: [1, 2], high: [3, 4]}}}
