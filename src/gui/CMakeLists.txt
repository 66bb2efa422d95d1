seabattle_optimise_lightly()

set(CMAKE_AUTOMOC ON)

seabattle_library(gui
  SOURCES
    connect_dialog.cpp field_state.cpp field_view.cpp game_page.cpp ink.cpp languages.cpp
    main_window.cpp paper.cpp session.cpp start_page.cpp theme.cpp waiting_page.cpp wording.cpp
  PUBLIC seabattle::engine seabattle::net Qt6::Widgets)
target_compile_definitions(seabattle_gui PUBLIC QT_NO_KEYWORDS QT_NO_CAST_FROM_ASCII)
# Qt's headers are most of the cost of compiling and linting these small files.
set_target_properties(seabattle_gui PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
qt_add_translations(seabattle_gui
  TS_FILES translations/seabattle_ru.ts translations/seabattle_uk.ts
  LUPDATE_OPTIONS -locations none -no-obsolete
  LRELEASE_OPTIONS -silent)

seabattle_program(seabattle-gui SOURCES main.cpp LINK seabattle::gui)
target_compile_definitions(seabattle-gui PRIVATE SEABATTLE_VERSION="${PROJECT_VERSION}")
