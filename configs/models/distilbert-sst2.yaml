description: DistilBERT fine-tuned for sentiment on SST-2. F is the POSITIVE logit minus the NEGATIVE one.
id: distilbert/distilbert-base-uncased-finetuned-sst-2-english
revision: 714eb0fa89d2f80546fda750413ed43d93601a13
resources: {gpus: 0.5}
