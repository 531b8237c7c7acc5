# Regular expressions over a linked question and its program, for checks.py. They match whole tokens.
# A question that has `said` needs a program with `written`.
cues:
  necessity:
    said: necessary|necessity|unnecessary|(every|all) explanations? (have|use)|in every explanation
    written: need|needed|needs|spare
  what is absent:
    said: (?<!not )(?<!never )(?<!not go )(?<!not entirely )(without|lack(?! neither)|missing)|(?<!lack )neither|never(?! lack| missing| without| mind| fail)|none|(not|no) (have |use )?[V-ZEFG]|(do|is) not (have|use|appear|present|used)
    written: not|only|missing|either|zero|split|spare|need|needed|wrong|except|every|full|= [NMK]
  a double negative:
    said: (not|never) (lack|missing|without)|(untrue|false|not true|not case) that .*(no|not|lack|without)|anything but missing
    written: '(?<=^)(?!.* not )\S+'
  being wrong:
    said: not (misclassified|wrong)
    written: right|not wrong|zero
  confidence:
    said: confidence|confident|unsure
    written: confidence
  errors:
    said: misclassified|wrong|errors?|mistaken|confused|confusions|accuracy|accurate|correct
    written: wrong|right|true|confusion
  alternatives:
    said: '[V-Z] or (\S+ )?[V-Z]|either [A-G] or'
    written: or|either|compare|not \S+ not
  one but not both:
    said: but not both|(exactly|only) one of
    written: either
  a lower bound:
    said: (?<!not )over ([NMKPQR]|one)
    written: '>|not'
  an upper bound:
    said: (?<!not )under [NMKPQR]
    written: '<|not'
  a least value:
    said: at least [NMKPQR]|[NMKPQR] (\S+ )?or more
    written: '>=|or'
  a greatest value:
    said: at most [NMKPQR]|[NMKPQR] (\S+ )?or less
    written: '<='
  the low end:
    said: (?<!to )(rarest|(?<!at )least|lowest|fewest|smallest|shortest|bottom)
    written: bottom|min|stats|<|<=
  the median:
    said: median
    written: median|stats
  a percentage:
    said: what percent|percent of
    written: percent|having|compare|top|bottom|ratio
  a count:
    said: ^(?!.*percent).*how many
    written: count|mean|median|min|max|stats|spread|ratio|top|bottom|by
  a ratio:
    said: ratio
    written: ratio|percent
  sufficiency:
    said: alone|enough|sole
    written: alone|size|explanations|only|objects = one
  an object's place:
    said: do [V-Z] rank|[V-Z] (is )?(among|in|one of) top
    written: by
  each class:
    said: (per|each|by) class
    written: by|classes|[A-D] [A-D]

# What explanations do not record, or no program can say.
beyond: |-
  colou?rs?|textures?|materials?|pixels?|bounding|foreground|background of|lighting|brightness|resolution|
  (left|right|top|front) of [V-Z]|(on|to) (left|right) (side|of)|located|location|positions?|positioned|
  [V-Z] is (removed|masked|blurred|hidden)|second choice|architecture|layers?|neurons?|epochs?|optimizer|hyperparameters?|parameters|trained|training|retrain(ed|ing)?|
  saliency|heatmaps?|gradients?|shap|lime|logits?|embeddings?|activations?(?! rate)|annotators?|photographers?|camera|
  (validation|test) (set|split)|variance|correlation|correlated?|percentile|quartile|entropy|f one|auc|
  (sixth|seventh|eighth|ninth|tenth|[NMK] th) (most|highest|largest|rarest|least|best)|
  (would|will) .*(if|when) (we|i|you)|if (we|i|you) (removed?|masked|mask|blurred|deleted?|added|add|hid)

ranking: |-
  most|top|main|rank|rarest|least|key|important|usually|often|common|highest|lowest|bottom|first|frequency|typical

# What keeps a clause from being an aside.
substance: '[A-Z]|how|what|which|percent|count|number|any|top|images?|objects?|class(es)?|explanations?|^(and|or|but|with|without)'
setting: ^(in|for|among|across|of)

# Where an unknown word is taken for a name that the database lacks.
slots: |-
  (have|use|with|without|need|lack|no|both|either|neither|nor|predict|predicted as) WORD( ,|$| (and|or|but|in|for|as|also|[V-Z]))|
  [A-GV-Z] (and|or|versus|but not|than|from) (in )?WORD( ,|$| (and|or|but|in|for|images|appear|together|is))|
  WORD (and|or|versus) [A-GV-Z]|
  (of|in|for|among|many|across) WORD ([A-G] )?(images|scenes|predictions|class)|
  (have|use|with|without|need) WORD [V-Z]|
  (is|do) WORD (appear|necessary|present|used|ever)|
  (in|for) WORD$|^(in|for) WORD ,

# Words outside the training grammar that are no names.
harmless: |-
  \w+ly|
  everything|anything|something|itself|themselves|others|ones|whole|entire|available|existing|stored|recorded|given|said|
  particular|specific|respective|relevant|various|individual|possible|known|listed|remaining|analysed|analyzed|explained|
  evidence|reasoning|reasons?|support|total|general|comparison|context|reference|practice|terms|order|case|short|summary|
  instance|example|completeness|clarity|later|now|today|advance|sure|fun|me|us|him|her|prediction|output|outputs|results?|
  descending|ascending|numbers|figures|percent|share|counts?|rates?|database|dataset|data|collection|set|corpus
