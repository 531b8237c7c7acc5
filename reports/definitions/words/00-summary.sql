/*
title: Word attribution
caption: >-
  Each trial's cost, approximation error (Eq. 6, median), and faithfulness (Eqs. 4 and 5) averaged over fractions.
  Higher comprehensiveness and lower sufficiency are better. Texts that hit the budget have not converged.
needs: [attributions, faithfulness]
texts: false
keys: [data, method, baseline, steps]
digits: {evaluations: 0, hit_budget: 0}
*/
WITH per_text AS (
    SELECT trial, text_id, segment, avg(comprehensiveness) AS comprehensiveness, avg(sufficiency) AS sufficiency
    FROM faithfulness WHERE ranking = 'attribution' GROUP BY ALL
)
SELECT data, method, baseline, steps, avg(evaluations) AS evaluations, count(*) FILTER (hit_budget) AS hit_budget,
    middle(approximation_error) AS approximation_error,
    average(comprehensiveness) AS comprehensiveness, average(sufficiency) AS sufficiency
FROM attributed LEFT JOIN per_text USING (trial, text_id, segment)
GROUP BY data, method, baseline, steps, fineness ORDER BY data, method, baseline, fineness;

-- examples: The strongest scores
SELECT data, method, baseline, steps, -abs(score) AS rank, coloured(text, words, 'shown') AS text, score,
    CASE WHEN hit_budget THEN 'not converged' ELSE '' END AS note
FROM attributed WHERE main_steps AND main_baseline;
