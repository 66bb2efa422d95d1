# Run as a script from this folder, with OUT naming the folder that has the bundles.
file(READ index.html INDEX_HTML)
file(READ ${OUT}/app.js APP_JS)
file(READ ${OUT}/app.css APP_CSS)
configure_file(assets.cpp.in ${OUT}/assets.cpp @ONLY)
file(TOUCH ${OUT}/assets.cpp)
