/*
title: Keywords of each class
caption: >-
  Table I of the agency paper. The 20 lemmas of highest mean attribution, strongest first. Unlabelled documents are
  trained on but not shown. Documents that hit the budget have not converged.
needs: [keyword_documents, keyword_lemmas]
texts: true
keys: [analysis, class]
*/
WITH placed AS (
    SELECT *, (sum(length(lemma) + 1) OVER (PARTITION BY trial, class ORDER BY place) - 1)::BIGINT AS stop FROM top_lemmas
), lists AS (
    SELECT trial, class, string_agg(lemma, ' ' ORDER BY place) AS line,
        list({'start': stop - length(lemma), 'end': stop, 'score': score} ORDER BY place) AS spans
    FROM placed GROUP BY ALL
), sizes AS (
    SELECT trial, class, count(*) AS documents, count(*) FILTER (hit_budget) AS hit_budget
    FROM keyword_documents GROUP BY ALL
)
SELECT analysis, class, documents, hit_budget, coloured(coalesce(line, ''), coalesce(spans, []), 'score') AS keywords
FROM sizes JOIN keyword_trials USING (trial) LEFT JOIN lists USING (trial, class)
ORDER BY analysis, class;
