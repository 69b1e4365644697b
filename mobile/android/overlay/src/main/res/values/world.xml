<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- Dark at any hour, so that nothing flashes white before the world is drawn. -->
    <style name="Theme.World" parent="Theme.AppCompat.NoActionBar">
        <item name="android:windowBackground">@android:color/black</item>
    </style>
</resources>
