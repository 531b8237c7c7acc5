/*
title: Keyword scores
caption: The rows behind the table of keywords, with the number of documents that hold each lemma.
needs: [keyword_documents, keyword_lemmas]
texts: true
keys: [analysis, class, place]
table: false
*/
SELECT analysis, class, place, lemma, score, documents FROM top_lemmas JOIN keyword_trials USING (trial) ORDER BY ALL;
