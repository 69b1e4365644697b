# Rust finds these by name.
-keep class games.skerry.mobile.Bridge {
    native <methods>;
    public void call(java.lang.String);
}
