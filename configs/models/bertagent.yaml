description: BERTAgent, a RoBERTa regressor of agency. The default for word attribution.
id: EnchantedStardust/bertagent-best
revision: 5bae55efbd95dd51759d275410cea36c81109227
options:
  normalize: true  # collapse white space and apply ftfy, as its own package does
