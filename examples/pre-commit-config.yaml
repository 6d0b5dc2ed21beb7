# Copy into .pre-commit-config.yaml. The hook runs the presidio-map on your PATH, and reads the lockfile alone.
repos:
  - repo: local
    hooks:
      - id: presidio-map
        name: mapping.yaml is valid and has no open issue
        entry: presidio-map issues
        language: system
        files: ^mapping\.yaml$
        pass_filenames: false
