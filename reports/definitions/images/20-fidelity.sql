/*
title: Fidelity of the explanations found
caption: >-
  The share of the class's probability that is kept with an explanation's objects removed (Fidelity+, lower is better)
  and with them alone (Fidelity-). Averaged within each image first. The paper's figures are for VGG19 on ADE20K.
needs: [msxs]
texts: false
keys: [run]
labels: {fidelity_plus: Fidelity+, fidelity_minus: Fidelity-, found: explanations an image, size: objects in each}
paper:
  source: GLARE, section 4.1
  values:
    - {fidelity_plus: 0.113, fidelity_minus: 0.992}
*/
WITH by_image AS (
    SELECT trial, image_id, count(*) AS found, avg(len(objects)) AS size,
           avg(fidelity_plus) AS removed, avg(fidelity_minus) AS alone
    FROM msxs GROUP BY ALL
)
SELECT run, average(removed) AS fidelity_plus, average(alone) AS fidelity_minus,
       average(found) AS found, average(size) AS size
FROM by_image JOIN image_runs USING (trial)
GROUP BY ALL ORDER BY ALL;
