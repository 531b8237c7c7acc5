name: agency-keywords-small
description: Table I on 56 short ISEAR stories, by emotion.
stages:
  emotion:
    task: fit
    params: {model: roberta-base, texts: isear-stories, label: emotion, goal: overfit,
             min_tokens: 6, max_tokens: 12, limit: 56, learning_rate: 4.0e-5}
  keywords: {task: keywords, params: {classifier: {from: emotion}}}
