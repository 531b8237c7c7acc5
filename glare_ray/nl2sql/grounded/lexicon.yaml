# Phrases that mean the same in a question, and the one form that the parser reads. Model-written.
# (a|b) is a choice and [a] is optional. The longest phrase wins, and a database's own name wins a tie.
same:
  "": >-
    the; a; an; please; pls; plz; kindly; thanks; thank you; thx; cheers; hey; hi; hello; yo; um; uh; hmm; ok; okay; so; well; lol;
    dude; bro; mate; basically; roughly; approximately; quick question; quickly; real quick; for me; by the way; btw;
    out of (curiosity|interest); just curious; just wondering; if possible; if you can; if you do not mind; when you get a chance;
    (can|could|would|will) you [please|kindly|possibly]; (i am|i was) (just curious|curious|wondering|just wondering); i wonder;
    i (want|need|would like|would love|wanna) to (know|see|find out|understand|check); do you know; do you happen to know; any idea; let me know;
    i (need|want|would like|would love); we (need|want|would like) [to know|to see]; tell (me|us); its; their; our; my; your; this; these; those; some;
    (in|from|across|within) (the|this|our|my|your) [whole|entire|full] (dataset|data set|database|data|db|corpus); (according to|based on) the (data|database|explanations);
    (as|in) a (table|list|chart|bar chart|plot); a table of; a bar chart of; step by step; in that case; in this case; in general; generally; simply; currently;
    sorry; anyway; right now; here; ever so; even; own; at all; the heck; the hell
  then: step (one|two|three|four|1|2|3|4)
  as percent: (out of|in|for) (every|each) (hundred|100); per (hundred|100); (multiply|multiplied|multiplying) [it|that] by [a|one] (hundred|100); times [a|one] (hundred|100)
  # Idioms whose words would otherwise be taken for names.
  case that: case that
  common territory: common ground
  very bottom: rock bottom
  threshold: the bar (set|lowered|raised|dropped)
  set threshold: (set|setting|lower|lowering|raise|raising|drop) the bar
  lag behind: (trail|trails) behind
  merge: pool (together|them|both)
  merge objects: pool [all] the objects
  mark each: flag (each|every|those|them)
  show: show (me|us); give [me|us]; gimme; display; get me; fetch; find [me]; return; report; provide; pull up; pull; bring up; print; output; retrieve; identify; compute; calculate; work out; determine; figure out; look up; plot; (can|could|may) i (see|get|have); let me see
  list: list out; enumerate; [a] list of; inventory [of]
  what is: whats
  that is: thats
  there is: theres
  is: are; was; were; be; been; being; r; gets
  do: does; did
  do not: dont; doesnt; didnt
  is not: isnt; arent; wasnt; werent
  can not: cant; cannot; couldnt; could not
  have not: hasnt; havent
  would not: wouldnt; wont
  i am: im
  i have: ive
  you: u
  images: pictures; photos; pics; imgs; photographs; shots; samples; instances; cases; snapshots
  image: picture; photo; pic; img; photograph; shot
  percent: percentage; percentages; percents; pct; "%"; per cent; proportion; proportions; fraction; portion; slice of the pie; perc
  what percent: (what|which) (share|part|slice|chunk|percentage|fraction|proportion); how (big|large) a (share|fraction|part|portion|proportion|chunk)
  percent of: share of
  number of: "# of; num of; no of; count of; tally of; total number of; amount of; quantity of; total count of"
  count: tally; count up; tally up; counts
  how often: how frequently; how commonly; how regularly
  how common: how (frequent|prevalent|widespread)
  often: frequently; commonly; regularly
  common: frequent; prevalent; popular; widespread; recurring; (frequently|commonly|often) (occurring|used|seen|found|appearing|cited)
  most common: commonest
  usually: typically; normally; mostly; mainly; primarily; tend to; tends to; chiefly; predominantly
  frequency: prevalence; frequencies; incidence; base rate; occurrence rate
  probability: likelihood; chance; chances; odds
  have: >-
    has; had; having; have got; got; contain; contains; contained; containing; include; includes; including; involve; involves; involving;
    featuring; incorporate; incorporates; exhibit; exhibits; depict; depicts; depicting; mention; mentions; mentioning; cite; cites; citing; possess; possesses
  use: >-
    uses; using; (rely|relies|relying|lean|leans|leaning|depend|depends|depending|draw|draws|key|keys|focus|focuses|count|counts) (on|upon);
    (make|makes) use of; (pay|pays) attention to; (attend|attends) to; (pick|picks) up on; utilize; utilizes; employ; employs; keying on; (key|keys) off; (care|cares) about; (latch|latches) (onto|on to)
  used: (relied|leaned|depended) (on|upon); cited; mentioned; utilized
  appear: >-
    appears; appeared; appearing; occur; occurs; occurred; occurring; (show|shows|showed|showing|turn|turns|turned|pop|pops|crop|crops|come|comes) up;
    (play|plays) a (role|part)
  present: found; seen; included; involved; featured; detected; visible; observed; represented
  appear together: (co occur|co occurs|cooccur|cooccurs|co appear|co appears|coexist|co exist); (go|goes) together
  appear with: >-
    (co occur|co occurs|cooccur|cooccurs|co appear|co appears|coexist|co occurring|cooccurring) with; accompany; accompanies; accompanying;
    (go|goes|come|comes|hang out|hangs out|tag along|tags along) with; (go|goes|come|comes) along with
  cooccurring: co occurring
  cooccurrence: co occurrence; co occurrences; cooccurrences
  with: w; along with; together with; alongside; in combination with; in conjunction with; accompanied by; paired with; combined with; coupled with
  without: w o; lacking; sans; minus; excluding; devoid of; free of; in the absence of
  lack: lacks; lacked; omit; omits; exclude; excludes; (leave|leaves) out; (do|does) without
  missing: absent; left out; omitted
  and: "&; plus; as well as; +"
  or: and or
  given: conditioned on; conditional on
  together: jointly; simultaneously; at the same time; at once
  but: yet; though; although; whereas
  also: additionally; too; as well
  versus: vs; (compared|relative|as opposed|in comparison) (to|with); against
  in: within; inside; throughout
  among: amongst
  objects: things; items; concepts; elements; stuff; cues; entities; object (types|categories|classes|kinds|names|labels); (types|kinds|sorts) of (objects|object|things); visual (cues|concepts|elements|features); objs; clues
  object: thing; item; concept; element; cue; entity; object (type|category|class); obj; clue
  classes: categories; scene (types|classes|categories|labels); room (types|categories); (types|kinds|sorts) of (scene|scenes|room|rooms|place|places); class (labels|names); predicted classes
  class: category; scene (type|class|category|label); room type; (type|kind|sort) of (scene|room|place); predicted class
  explanations: msxs; msxes; [minimal] sufficient (explanations|sets|subsets|object sets); minimal (explanations|sets|subsets|object sets); rationales; explanation sets
  explanation: msx; [minimal] sufficient (explanation|set|subset|object set); minimal (explanation|set|subset|object set); rationale; explanation set
  in explanations: >-
    (in|among|as part of) (their|its|the|an|any|some) [found] (explanation|explanations|msx|msxs|evidence);
    in (at least one|any|one or more) [of the|of their|of its] (explanation|explanations|msx|msxs); as (evidence|a cue); somewhere in (their|its|the) (explanation|explanations)
  in every explanation: in (every|each) [single|one of their|one of its|one of the] (explanation|explanations|msx|msxs); in all [of] [their|its|the] (explanations|msxs)
  model: models; classifiers; networks; classifier; network; net; neural (net|network); cnn; system
  predictions: decisions; classifications
  prediction: decision; classification
  predicted: classified; categorized; categorised; labeled; labelled; tagged; identified; recognized; recognised; assigned; called; judged; flagged
  predict: predicts; predicting; classify; classifies; classifying; recognize; recognizes; recognise; recognises; recognizing; recognising; identifies; identifying; decide; decides; deciding; detect; detects; detecting
  confidence: confidences; conf; certainty; confidence (score|scores|level|levels|value|values); (predicted|prediction|softmax|class) (probability|confidence); softmax [score]; prob
  confident: sure; confidently
  more confident: surer
  unsure: uncertain; unconfident; hesitant
  necessary: essential; indispensable; required; needed; mandatory; must have; critical; crucial; vital; obligatory; irreplaceable; (strictly|absolutely|truly) (necessary|required|needed|essential); non negotiable
  need: needs; require; requires; requiring; needing; (can not|cant|cannot) do without; (hinge|hinges) on
  unnecessary: dispensable; optional; replaceable; non essential; nonessential; inessential; redundant
  enough: sufficient; suffice; suffices; sufficed
  alone: "[all] by (itself|themselves); on (its|their) own; in isolation; single handedly; solo; standalone; unaided"
  only: solely; exclusively; nothing but; merely; purely
  misclassified: >-
    mis classified; mislabeled; mislabelled; mispredicted; misidentified; miscategorized; misclassify; misclassifies;
    (wrongly|incorrectly|mistakenly|falsely|erroneously) (classified|predicted|labeled|labelled|identified|called|assigned|tagged);
    (classified|predicted|labeled|labelled) (wrongly|incorrectly|wrong)
  wrong: incorrect; erroneous; incorrectly; wrongly
  errors: mistakes; misclassifications; mispredictions; failures; false positives
  error: mistake; misclassification; failure; false positive
  correct: correctly; (correctly|rightly|accurately|properly) (classified|predicted|labeled|labelled|identified|recognized); (classified|predicted|labeled|labelled) (correctly|right)
  confused: confuse; confuses; mixed up; mix up; mixes up; confusing
  confusions: confusion; mix ups; mixups; confusion matrix
  "true": ground truth; actual; real; genuine; gt
  really: actually; truly; in fact; in reality
  average: mean; avg; averaged
  deviation: standard deviation; std [dev]; stdev; stddev; sd
  second: 2nd
  third: 3rd
  fourth: 4th
  fifth: 5th
  maximum: max
  minimum: min
  highest: greatest
  largest: biggest
  statistics: stats; summary statistics; summary stats; descriptive statistics
  distribution: histogram; spread
  breakdown: break down; broken down
  distinct: different
  top: leading; foremost
  main: dominant; principal; primary; major; prominent; chief; predominant
  important: influential; relevant; significant; salient; informative
  rarest: least (common|frequent|prevalent|popular|used); most (uncommon|infrequent|rare|unusual); scarcest; least (frequently|commonly|often) (used|seen|occurring|found)
  rare: uncommon; infrequent; scarce
  rarely: seldom; hardly ever; infrequently; barely
  rank: sort; ranked; sorted; ordered; ranking; rank order; leaderboard
  combinations: combos; groupings; co occurrence patterns; itemsets
  combination: combo; grouping
  pairs: pairings; duos; couples
  pair: pairing; duo
  triples: triplets; trios
  triple: triplet; trio
  distinguish: distinguishes; distinguishing; differentiate; differentiates; differentiating; discriminate; discriminates; separate; separates; separating
  distinctive: discriminative; discriminating; characteristic; diagnostic; telltale
  difference: differences; gap
  differ: differs
  shared: overlapping; mutual
  compare: contrast; comparison [of]; comparing
  over: "more than; greater than; higher than; larger than; bigger than; longer than; above; exceeding; exceeds; exceed; in excess of; upwards of; beyond; >; strictly (more than|above|greater than); north of"
  under: "less than; fewer than; lower than; smaller than; shorter than; below; beneath; <; strictly (less than|below); south of"
  at least: ">=; ≥; no (less|fewer|lower) than; not (less|fewer) than; (greater|more) than or equal to; at or above; a minimum of"
  at most: "<=; ≤; no (more|greater|higher) than; not (more than|exceeding); less than or equal to; at or below; up to; a maximum of"
  or more: or (higher|above|greater|better|over); and (above|up|over)
  or less: or (fewer|lower|below|under); and (below|under)
  exactly: "precisely; equal to; equals; =; =="
  each: every single
  multiple: several
