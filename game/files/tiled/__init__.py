"""Maps of the Tiled editor. A .tmx is first given the shape of a .tmj, so one reader does both."""
