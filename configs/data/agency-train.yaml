description: BERTAgent's FT0 training set, 12,812 sentences with an agency `target` from -1 to 1, rated by people.
source: github.com/cogsys-io/BERTAgent-SOM at 8d0d914f, saved as CSV with the columns text and target.
path: agency/train.csv
sha256: 8398f80d34e5d2c308fc66ae48afa994173b69c7f73bc7d21f3f31c08e6366bc
