session:
  lookups: 4
  clients: {plain: clients/plain.yaml}
