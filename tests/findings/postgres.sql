\set VERBOSITY terse
SELECT length(exp(9000::numeric)::text);
