/*
title: Each class's rules together, on held-out images
caption: >-
  Coverage is the share of the images predicted as the class that at least one of its rules holds for. Precision is the
  share of the images that they hold for which are predicted as the class. Rules are chosen on the other images.
  A class with no held-out image is left out.
needs: [rules]
texts: false
keys: [run, class]
labels: {coverage: coverage (%), precision: precision (%)}
figure: {kind: bar, x: class, y: [coverage, precision], panels: run}
*/
SELECT run, class, max(rank) AS rules, any_value(judged_by) AS judged_by,
       share_of(max(dnf_hits), max(held_out_images)) AS coverage,
       share_of(max(dnf_hits), max(dnf_matched)) AS "precision"
FROM rules JOIN image_runs USING (trial)
WHERE held_out_images > 0
GROUP BY ALL ORDER BY ALL;
