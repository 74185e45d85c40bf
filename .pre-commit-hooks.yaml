- id: lantern-validate
  name: lantern validate
  description: Checks every adventure in the repository, and proves that no player can get stuck.
  language: python
  entry: lantern validate
  args: [--strict, .]
  # Editing or removing an included file bears on its whole adventure, and pre-commit lists no removed file.
  pass_filenames: false
  always_run: true
