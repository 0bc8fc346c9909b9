title: Table descriptions
description: Turn the rows of a table into sentences

names: [table, descriptions]

commands:
  describe_table:
    title: Describe a table
    forms: ["describe: {table}", "describe this table: {table}", "describe this row: {table}"]
    examples:
      - describe a table for me
      - "describe this row: name: Blue Door, type: cafe, city: Leeds"
      - turn this table into sentences
      - can you put my spreadsheet into words
      - write a description for each row
      - I have a CSV and I need it as prose
      - convert these records to text
      - table to text please
      - make this data readable
      - write up these figures in plain English
      - generate product descriptions from my spreadsheet
      - I need a sentence for every line of this sheet
      - narrate this table
      - verbalise these rows
      - say this table in words
      - can u turn my csv into text
      - describe the data below
      - write listings from these columns
      - give me a blurb for each restaurant in this table
      - I've got an Excel file of stores and want a short paragraph on each
      - put these stats into a sentence
      - turn these key value pairs into a description
      - data to text
      - make sentences out of this JSON record
      - what does this row say in plain language
      - read this table out as text
      - write captions for my table rows
      - my manager wants this spreadsheet written out as paragraphs
      - describe each entry in my dataset
      - I want to paste a table and get a description
      - rewrite this infobox as a paragraph
      - turn these triples into English
      - could you summarise each row of my sheet in a sentence?
      - need text versions of these database records
      - make a readable report from these rows
      - help me describe my sales table
      - write bios from this staff list
      - table description
      - here's my inventory, describe every item
      - transform tabular data into natural language
      - got a bunch of rows, want em as sentences
      - produce a written description of this record
      - can you write alt text for this data table
      - express these columns and values as prose
      - word this spreadsheet for a newsletter
      - "name: Orion Hotel, city: Porto, rooms: 48, rating: 4.5"
      - "product: desk lamp; price: 24.99; colour: green; in stock: yes"
      - "name,department,salary\nMaya Chen,Finance,61000\nTom Reed,Sales,48000"
      - "city,country,population\nLyon,France,522000"
      - "team\twins\tlosses\nOtters\t12\t4"
      - '{"name": "Kestrel", "type": "bicycle", "weight": "9 kg"}'
      - "name[The Anchor], food[Thai], area[harbour]"
      - could you write my spreadsheet up as sentences

replies:
  table: 'Paste a table with its header, or one row such as "name: Blue Door, type: cafe, city: Leeds". You can also send a CSV or Excel file.'
  described: "{descriptions}"
  described_many: "{descriptions}\n\nThe file has all {rows} rows."

  # The parts of a description.
  nameless: this entry
  list: "{most} and {last}"
  attribute: the {field} {verb} {value}
  attribute_of: the {field} of {subject} {verb} {value}
  attributes: for {subject}, {clauses}
  verb_singular: is
  verb_plural: are

  # For a column such as "works at", "founded by", "near", "opened", "born" or "rooms".
  clause_verb: "{subject} {field} {value}"
  clause_was: "{subject} was {field} {value}"
  clause_is: "{subject} is {field} {value}"
  clause_in_year: "{subject} was {field} in {value}"
  clause_on_date: "{subject} was {field} on {value}"
  clause_count: "{subject} has {value} {field}"

  # For a yes or a no. The quality is the column's name without a leading "is" or "has".
  flag: "{subject} is marked {value} for {field}"
  flag_is: "{subject} is {quality}"
  flag_is_not: "{subject} is not {quality}"
  flag_has: "{subject} has {quality}"
  flag_has_not: "{subject} does not have {quality}"

  # For columns whose name leaves no doubt. Any other is worded as an attribute.
  field_type: "{subject} is a {value}"
  field_occupation: "{subject} is a {value}"
  field_job_title: "{subject} is a {value}"
  field_age: "{subject} is aged {value}"
  field_location: "{subject} is located in {value}"
  field_headquarters: "{subject} has its headquarters in {value}"
  field_price: "{subject} is priced at {value}"
  field_rating: "{subject} is rated {value}"
  field_weight: "{subject} weighs {value}"
  field_population: "{subject} has a population of {value}"
  field_author: "{subject} was written by {value}"
  field_publisher: "{subject} was published by {value}"
  field_founder: "{subject} was founded by {value}"
  field_manufacturer: "{subject} is made by {value}"
  field_owner: "{subject} is owned by {value}"
  field_birth_place: "{subject} was born in {value}"
  field_birthplace: "{subject} was born in {value}"
  field_birth_date: "{subject} was born on {value}"
  field_date_of_birth: "{subject} was born on {value}"
