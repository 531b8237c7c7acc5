/*
needs: [keyword_documents, keyword_lemmas]
*/
CREATE TEMP VIEW keyword_trials AS
SELECT trial, CASE WHEN count(*) OVER (PARTITION BY stage) > 1 THEN trial ELSE stage END AS analysis
FROM trials WHERE task = 'keywords';

-- A lemma's score is its mean over the class's documents that hold it.
CREATE TEMP VIEW top_lemmas AS
SELECT trial, class, lemma, avg(attribution) AS score, count(*) AS documents,
    row_number() OVER (PARTITION BY trial, class ORDER BY score DESC, lemma) AS place
FROM keyword_lemmas JOIN keyword_documents USING (trial, text_id)
GROUP BY trial, class, lemma
QUALIFY place <= 20 AND score > 0;
