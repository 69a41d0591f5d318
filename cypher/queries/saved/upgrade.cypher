// Documents of format 1 join the default collection. A property of that name was the user's.
MATCH (d:Wikiweave:Document {format: 1})
CALL (d) {
  FOREACH (_ IN CASE WHEN d.collection IS NOT NULL THEN [1] END |
    SET d.input_input_collection = d.input_collection
    SET d.input_collection = d.collection
    SET d.input_keys = [key IN d.input_keys |
      CASE WHEN key IN ['collection', 'input_collection'] THEN 'input_' + key ELSE key END]
  )
  SET d.collection = $collection, d.wikiweave_key = randomUUID(), d.format = 2
  // Without an id of its own it got a hash; see `origin_of`.
  SET d.wikiweave_origin = CASE WHEN d.id =~ '[0-9a-f]{32}'
    THEN 'text ' + left(d.text, 100) + right(d.text, 100) END
  WITH d
  MATCH (d)-[m:MENTIONS]->(target:Wikiweave)
  SET m.type = coalesce(m.type, target.type)
} IN TRANSACTIONS
