#!/usr/bin/env bash
# A tour of Caspian with curl alone. Start the server first, with ./caspian serve.
set -euo pipefail

url=${CASPIAN_URL:-http://127.0.0.1:8777}
user=${CASPIAN_USER:-admin}
password=${CASPIAN_PASSWORD:-$(cat ~/.caspian/admin-password)}

# Prints the value of a text field in the JSON on standard input.
field() {
  sed -n "s/.*\"$1\":\"\([^\"]*\)\".*/\1/p"
}

# Trade the password for a token. Basic credentials on every request (curl -u) work as well.
token=$(curl -sSf "$url/SASLogon/oauth/token" -d grant_type=password \
  --data-urlencode "username=$user" --data-urlencode "password=$password" | field access_token)

cas() {
  curl -sSf -H "Authorization: Bearer $token" "$@"
}

session=$url/cas/sessions/$(cas -X PUT "$url/cas/sessions" | field session)

# Runs an action and prints its reply. A failed action still has HTTP status 200: the disposition tells.
action() {
  local reply
  reply=$(cas "$session/actions/$1" "${@:2}")
  printf '\n== %s\n%s\n' "$1" "$reply"
  [[ $reply == *"\"severity\":\"${expected:-Normal}\""* ]]
}

# See what there is, and load a file.
action table.caslibInfo -d '{}'
action table.fileInfo -d '{"caslib": "Samples"}'
action table.loadTable -d '{"caslib": "Samples", "path": "orders.csv", "casOut": {"name": "orders"}}'
action table.columnInfo -d '{"table": "orders"}'

# Analyse it.
action table.fetch -d '{"table": "orders", "to": 3, "sortBy": [{"name": "Amount", "order": "DESCENDING"}]}'
action simple.summary -d '{
  "table": {"name": "orders", "where": "year(Date) = 2023 and Quantity between 2 and 5", "groupBy": "Region"},
  "inputs": "Amount", "subSet": ["N", "MEAN", "SUM"]}'
action simple.freq -d '{"table": "orders", "inputs": {"name": "Date", "format": "YEAR4."}, "casOut": "per_year"}'
action table.fetch -d '{"table": "per_year"}'

# Upload a file of your own. The body is the file, so the parameters go in a header.
printf 'city,visits\nOslo,12\nLima,7\n' |
  action table.upload -X PUT -H 'JSON-Parameters: {"casOut": "visits"}' --data-binary @-
action simple.distinct -d '{"table": "visits"}'

# Change it, save it as a file of your own caslib, and remove that again.
action table.update -d '{"table": {"name": "visits", "where": "visits < 10"}, "set": {"var": "visits", "value": "visits + 1"}}'
action table.save -d '{"table": "visits", "name": "tour.sashdat", "replace": true}'
action table.deleteSource -d '{"source": "tour.sashdat"}'

# A mistake is explained, and the session goes on.
expected=Error action simple.summary -d '{"table": "orders", "inputs": "Amout"}'

action session.endSession -d '{}'
