# Regular expressions over a linked question and its program, for checks.py. They match whole tokens.
# A question that has `said` needs a program with `written`. One with more `negating` words than `negations` is left
# to the model, since a further one can turn the meaning round.
cues:
  necessity:
    said: (?<!^no )(?<!rank is )(?<!numbers )(?<!count )(?<!figures )necessary|necessity|unnecessary|(every|all) explanations? (have|use)|in every explanation|explained without
    written: need|needed|needs|spare
  what is absent:
    said: (?<!not )(?<!never )(?<!not go )(?<!not entirely )(without(?! \w+ing )|lack(?! neither)|missing)|(?<!lack )neither|never(?! lack| missing| without| mind| fail| reach\w*)|none|(not|no) (have |use )?[V-ZEFG]|(do|is) not (have|use|appear|present|used)
    written: not|only|missing|either|zero|split|spare|need|needed|wrong|except|every|full|= [NMK]
    negations: 1
  a double negative:
    said: (not|never) (lack|missing|without)|(untrue|false|not true|not case) that .*(no|not|lack|without)|anything but missing
    written: '(?<=^)(?!.* not )\S+'
    negations: 2
  a claim that there are none:
    said: ^is it (true|correct) that no
    written: not|zero
    negations: 1
  a second figure:
    said: how many [^,]* and how many|number of \S+ (and|,) number of
    written: percent|ratio|compare|split|[A-G] [A-G]
  being wrong:
    said: not (misclassified|wrong)
    written: right|not wrong|zero
  confidence:
    said: confidence|confident|unsure
    written: confidence
  errors:
    said: misclassified|(?<!it )(?<!it is )(?<!i is )(?<!i )(?<!right or )wrong|errors?|(?<!i )mistaken|confused|confusions|accuracy|accurate|correct(?! or not| for)
    written: wrong|right|true|confusion
  alternatives:
    said: '[V-Z] or (\S+ )?[V-Z]|either [A-G] or'
    written: or|either|compare|not \S+ not
  one but not both:
    said: but not both|(exactly|only) one of
    written: either
  a lower bound:
    said: (?<!not )over ([NMKPQR]|one)
    written: '>|not|contrast'
    negations: 0
  an upper bound:
    said: (?<!not )under [NMKPQR]
    written: '<|not'
    negations: 0
  a least value:
    said: at least [NMKPQR]|[NMKPQR] (\S+ )?or more
    written: '>=|or'
    negations: 0
  a greatest value:
    said: at most [NMKPQR]|[NMKPQR] (\S+ )?or less
    written: '<=|top|bottom'
    negations: 0
  the low end:
    said: (?<!to )(rarest|(?<!at )least(?! rare| un\w+)|lowest|fewest|smallest|shortest|bottom)
    written: bottom|min|stats|<|<=
    negations: 0
  the median:
    said: median
    written: median|stats
  a percentage:
    said: what percent|percent of
    written: percent|having|contrast|rank|compare|top|bottom|ratio
  a count:
    said: ^(?!.*(percent|divid|divis|normali|not how many)).*how many
    written: count|compare|rank|having|mean|median|min|max|stats|spread|ratio|top|bottom|by
  a ratio:
    said: ratio
    written: ratio|percent
  sufficiency:
    said: (?<!rather than [V-Z] )(?<!number )alone|(?<=[V-Z] )(is )?enough|sole
    written: alone|size|explanations|only|objects = one
  an object's place:
    said: do [V-Z] rank|[V-Z] (is )?(among|in|one of) top
    written: by|rank
  an average to compare with:
    said: (over|under|than|beat|beats) (\S+ ){0,2}average
    written: average|overall|having|split|[A-G] [A-G]
  each class:
    said: (per|each|(?<!divide )(?<!group )by) class(?! size)
    written: by|classes|wide|average|[A-D] [A-D]

# What explanations do not record.
beyond: |-
  colou?rs?|textures?|materials?|pixels?|bounding|foreground|background of|lighting|brightness|resolution|
  (left|right|top|front) of [V-Z]|(on|to) (left|right) (side|of)|located|location|positions? of [V-Z] in images?|positioned|
  (?<!without )[V-Z] is (removed|masked|blurred|hidden)|second choice|architecture|layers?|neurons?|epochs?|optimizer|hyperparameters?|parameters|trained|training|retrain(ed|ing)?|
  saliency|heatmaps?|gradients?|shap|lime|logits?|embeddings?|activations?(?! rate)|annotators?|photographers?|camera|
  (validation|test) (set|split)|
  (would|will) (model|prediction|confidence|accuracy) .*(if|when) (we|i|you)|
  if (we|i|you) (removed?|masked|mask|blurred|deleted?|added|add|hid) [V-Z]

# What they do record, but no program can say.
form: |-
  variance|correlation|correlated?|percentiles?|quartiles?|deciles?|entropy|f one|auc|cumulative|running (total|sum|count|average)|
  (sixth|seventh|eighth|ninth|tenth|[NMK] th) (most|highest|largest|rarest|least|best)|
  (?<!to )letters?|prefix|suffix|substring|underscores?|spelled(?! out)|spelling|in names?(?! checking)|
  whose names?|names? (that )?(starts?|begins?|ends?|have)|(objects?|class|classes) (starting|beginning|ending) (with|in)

ranking: |-
  most|top|main|rank|rarest|least|key|important|usually|often|common|highest|lowest|bottom|first|frequency|typical

negating: |-
  not|no|never|none|nothing|neither|nor|without|lack|missing|untrue|false|deny|denied|fails?|unless|except|hardly|rarely|
  avoids?|forgo(es)?|unused|absence|free|ignor(e|ing)|disregard(ing)?|discard|drop|remove|skip|throw|cross|strike|
  barring|cut|dropping|thrown|subtract|leaving|wrong|mistaken|hide|fewest|anything but|but [V-Z] is$|but [V-Z] is ,|
  least (often|likely)(?=.* (missing|without|lack))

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
