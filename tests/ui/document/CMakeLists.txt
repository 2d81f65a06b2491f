# Without the widgets, so that the thread sanitizer need not build them.
set(precompiled_by eigenface_test_support)
eigenface_add_tests(ui_document_tests eigenface_document)
