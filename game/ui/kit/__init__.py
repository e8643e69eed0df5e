"""What screens are built from: scenes, text, menus, dialogs and forms."""
