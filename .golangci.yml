version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable:
    - errorlint
    - forbidigo
    - gocritic
    - misspell
    - modernize
    - nolintlint
    - revive
    - unconvert
    - unparam
  settings:
    # The donburi calls that would go round the World, outside the package that keeps it.
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: '^donburi\.(ComponentType.*\.Set|Set|Entry\.SetComponent)$'
          msg: it replaces a value that views point to; use SetValue, or write through the view
        - pattern: '^donburi\.(Add|Entry\.AddComponent)$'
          msg: queries would not see it; use components.Attach
        - pattern: '^donburi\.(Remove|Entry\.RemoveComponent)$'
          msg: queries would not see it; use components.Detach
        - pattern: '^donburi\.(World|Entry)\.Remove$'
          msg: the board would keep the thing; use RemoveItem or RemoveSnake
        - pattern: '^donburi\.World\.Create(Many)?$'
          msg: the World would not know the entity; use SpawnItem, SpawnFood, SpawnSnake or components.Singleton
        - pattern: '^donburi\.New(ComponentType|Tag)$'
          msg: a snapshot could not copy it; use components.NewType or components.NewTag
    misspell:
      ignore-rules: [flavours]
  exclusions:
    presets: [std-error-handling]
    rules:
      - path: ^components/
        linters: [forbidigo]
formatters:
  enable: [gofmt]
