- id: agentbench-validate
  name: agentbench validate
  description: "Reports every spec error. For a project in a subfolder, add `args: [-C, FOLDER]`."
  entry: agentbench validate
  language: python
  always_run: true
  pass_filenames: false
