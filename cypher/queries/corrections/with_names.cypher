// Documents that have a name as a mention, or where it could become one. The words come first,
// as they rule out most texts at little cost.
MATCH (d:Wikiweave:Document)
WITH d, toLower(toStringOrNull(d.text)) AS lower
UNWIND [name IN $names WHERE all(word IN name.words WHERE lower CONTAINS word)] AS name
WITH d, name
WHERE d.text =~ name.in_text OR EXISTS {
  (d)-[m:MENTIONS|LINKED_BEFORE]->() WHERE m.text IS NULL OR m.text =~ name.as_mention
}
RETURN collect(DISTINCT d.wikiweave_key)
