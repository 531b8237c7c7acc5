/*
title: Rules
caption: >-
  A rule holds for an image that has all of its objects. Each is shown with its own coverage and precision on held-out
  images, in the order chosen. Example pictures show the image, the rule's objects, and the image masked to them.
needs: [rules, rule_examples]
texts: false
keys: [run, class, number]
labels: {coverage: coverage (%), precision: precision (%)}
*/
SELECT run, class, rank AS number, array_to_string(objects, ' + ') AS rule,
       share_of(hits, held_out_images) AS coverage, share_of(hits, matched) AS "precision"
FROM rules JOIN image_runs USING (trial)
ORDER BY run, class, number;

-- examples: Images that the rule explains
SELECT run, class, rule_examples.rank AS number, example AS rank, image_id, picture(trial, picture) AS panels
FROM rule_examples JOIN image_runs USING (trial);
