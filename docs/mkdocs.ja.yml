INHERIT: ../mkdocs.yml
docs_dir: ja
site_dir: ../site/ja
watch: [., ../src]
hooks: [../src/linclass_site/hooks.py]

theme:
  custom_dir: theme/overrides
  language: ja

plugins:
  search:
    # Material's Japanese segmenter splits the index but not the query, so 交差エントロピー is never
    # found. This separator splits both alike, wherever kanji, katakana or hiragana begin or end.
    lang: en
    pipeline: []
    separator: '[\s\-、。，．・：「」（）()？,.]+|(?<=[一-龯々])(?![一-龯々])|(?<![一-龯々])(?=[一-龯々])|(?<=[ァ-ヶー])(?![ァ-ヶー])|(?<![ァ-ヶー])(?=[ァ-ヶー])|(?<=[ぁ-ん])(?![ぁ-ん])|(?<![ぁ-ん])(?=[ぁ-ん])'
  mkdocstrings:
    handlers:
      python:
        paths: [../src]
