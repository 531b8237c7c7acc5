/*
title: Each choice against the main one
caption: >-
  Paired by text and averaged over fractions. The main choice is IG, the zero baseline and N = 300, where the sweep has
  them. A choice is worse if it lowers comprehensiveness or raises sufficiency.
needs: [attributions, faithfulness]
texts: false
keys: [setting, choice]
labels: {comprehensiveness: change in comprehensiveness, sufficiency: change in sufficiency}
*/
WITH per_text AS (
    SELECT setting, data, text_id, segment,
        CASE
            WHEN ranking = 'random' THEN 'random words'
            WHEN NOT main_method THEN 'method ' || method
            WHEN NOT main_baseline THEN 'baseline ' || baseline
            WHEN NOT main_steps THEN 'steps ' || steps
        END AS choice,
        avg(comprehensiveness) AS c, avg(sufficiency) AS s
    FROM deleted
    WHERE counted AND main_method::INTEGER + main_baseline::INTEGER + main_steps::INTEGER >= 2
    GROUP BY ALL
)
SELECT setting, other.choice, difference(other.c, main.c) AS comprehensiveness, difference(other.s, main.s) AS sufficiency
FROM per_text AS other JOIN per_text AS main USING (setting, data, text_id, segment)
WHERE main.choice IS NULL AND other.choice IS NOT NULL
GROUP BY ALL ORDER BY ALL;
