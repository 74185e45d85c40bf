- id: lantern-validate
  name: lantern validate
  description: Checks every adventure in the repository, and proves that no player can get stuck.
  language: python
  entry: lantern validate
  args: [--strict, .]
  # An edit to an included file bears on its whole adventure, so the hook looks for adventures itself.
  pass_filenames: false
  files: \.ya?ml$
