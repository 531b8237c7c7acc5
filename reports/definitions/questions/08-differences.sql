/*
title: Each parser against the regex baseline
caption: Percentage points of strict match, paired by question.
needs: [answers]
texts: false
keys: [database, questions, parser]
across: parser
*/
SELECT database, question_set AS questions, other.parser, share_difference(other.strict, rules.strict) AS gain
FROM scored AS other JOIN scored AS rules USING (database, question_set, question_id, question)
WHERE rules.parser = 'regex' AND other.parser NOT IN ('regex', 'zero') GROUP BY ALL ORDER BY ALL;
