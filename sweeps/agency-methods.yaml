name: agency-methods
description: >-
  Figures 6 and 7 of the agency paper, on four data sets of at most the paper's sizes. IG and sequential IG are
  converged, where the paper fixes N.
task: attribute
params: {model: bertagent}
grid:
  texts: [covid-posts, imdb-sentences, isear-sentences, snippets]
  method: [ig, sequential, deeplift, gradient-shap]
