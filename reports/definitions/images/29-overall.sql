/*
title: Rules over all classes, on held-out images
caption: Counts are pooled over classes, so large classes weigh more. The medians give each class the same weight.
needs: [rules]
texts: false
keys: [run]
labels:
  coverage: coverage (%)
  precision: precision (%)
  median_coverage: median coverage (%)
  median_precision: median precision (%)
*/
WITH by_class AS (
    SELECT trial, class, max(rank) AS rules, max(held_out_images) AS images, max(dnf_hits) AS hits,
           max(dnf_matched) AS matched
    FROM rules GROUP BY ALL
)
SELECT run, count(*) AS classes, sum(rules) AS rules,
       share_of(sum(hits), sum(images)) AS coverage, share_of(sum(hits), sum(matched)) AS "precision",
       middle(100 * hits / nullif(images, 0)) AS median_coverage,
       middle(100 * hits / nullif(matched, 0)) AS median_precision
FROM by_class JOIN image_runs USING (trial)
GROUP BY ALL ORDER BY ALL;
