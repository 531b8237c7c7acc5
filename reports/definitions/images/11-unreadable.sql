/*
title: Images that could not be read
needs: [searches]
texts: true
keys: [run, image_id]
*/
SELECT DISTINCT run, image_id, problem
FROM searches JOIN image_runs USING (trial)
WHERE status = 'unreadable' ORDER BY ALL;
