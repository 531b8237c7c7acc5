name: agency-baselines
description: Figures 1 to 5 of the agency paper. Baselines by N, on four data sets of at most the paper's sizes.
params: {model: bertagent}
stages:
  lengths:
    task: count-lengths
    grid: {texts: [covid-posts, imdb-sentences, isear-sentences, snippets]}
  covid-paths: {task: sample-paths, params: {texts: covid-posts}}
  covid:
    task: attribute
    params: {texts: covid-posts, paths: {from: covid-paths}}
    grid: {baseline: [zero, mask, padding, mean], steps: [50, 100, 300, 700, 1000]}
  imdb-paths: {task: sample-paths, params: {texts: imdb-sentences}}
  imdb:
    task: attribute
    params: {texts: imdb-sentences, paths: {from: imdb-paths}}
    grid: {baseline: [zero, mask, padding, mean], steps: [50, 100, 300, 700, 1000]}
  isear-paths: {task: sample-paths, params: {texts: isear-sentences}}
  isear:
    task: attribute
    params: {texts: isear-sentences, paths: {from: isear-paths}}
    grid: {baseline: [zero, mask, padding, mean], steps: [50, 100, 300, 700, 1000]}
  snippets-paths: {task: sample-paths, params: {texts: snippets}}
  snippets:
    task: attribute
    params: {texts: snippets, paths: {from: snippets-paths}}
    grid: {baseline: [zero, mask, padding, mean], steps: [50, 100, 300, 700, 1000]}
