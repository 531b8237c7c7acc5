description: BERTAgent's gold standard, 300 sentences with an agency `target` from -1 to 1, rated by people.
source: github.com/cogsys-io/BERTAgent-SOM at 8d0d914f, saved as CSV with the columns text and target.
path: agency/gold.csv
sha256: 88cea27f230859e74bcf335497d4d600c29d7fac621aceab066eaa02df144a00
