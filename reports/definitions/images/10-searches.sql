/*
title: Explanation search
caption: >-
  Every image is counted once. "Empty set" means that the fully masked image kept the prediction, "none found" that no
  set in the beam did. Percentages are of the readable images.
needs: [searches]
texts: false
keys: [run]
labels: {explained: explained (%), empty_set: empty set (%), none_found: none found (%), forward_passes: passes an image}
*/
SELECT run, count(*) AS listed,
       count(*) FILTER (status = 'unreadable') AS unreadable,
       share(outcome = 'explained') AS explained,
       share(outcome = 'empty_set') AS empty_set,
       share(outcome = 'none_found') AS none_found,
       average(CASE WHEN outcome NOT NULL THEN forward_passes END) AS forward_passes
FROM (SELECT *, nullif(status, 'unreadable') AS outcome FROM searches) JOIN image_runs USING (trial)
GROUP BY ALL ORDER BY ALL;
