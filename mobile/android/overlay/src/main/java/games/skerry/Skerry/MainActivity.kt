// Takes the place of Tauri's activity. It holds all that needs Tauri or AndroidX, and no more.

package games.skerry.Skerry

import android.content.Intent
import android.graphics.Color
import android.graphics.Rect
import android.media.AudioManager
import android.net.Uri
import android.os.Bundle
import android.view.View
import android.webkit.WebView
import androidx.activity.SystemBarStyle
import androidx.activity.addCallback
import androidx.activity.enableEdgeToEdge
import androidx.core.content.FileProvider
import androidx.core.view.ViewCompat
import androidx.core.view.WindowCompat
import androidx.core.view.WindowInsetsCompat
import androidx.core.view.WindowInsetsCompat.Type
import androidx.core.view.WindowInsetsControllerCompat
import games.skerry.mobile.Bridge
import games.skerry.mobile.Host
import java.io.File

class MainActivity : TauriActivity(), Host {
    private lateinit var bridge: Bridge

    override fun onCreate(savedInstanceState: Bundle?) {
        enableEdgeToEdge(SystemBarStyle.dark(Color.TRANSPARENT), SystemBarStyle.dark(Color.TRANSPARENT))
        // This loads the Rust library.
        super.onCreate(savedInstanceState)
        bridge = Bridge(this, this)
        volumeControlStream = AudioManager.STREAM_MUSIC
        // An activity that is brought back is given the intent that first started it, again.
        val isFromRecents = (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
        if (savedInstanceState == null && !isFromRecents) bridge.onIntent(intent)
    }

    /** wry calls this with its web view, once that is ready. */
    override fun setContentView(view: View?) {
        if (view !is WebView) return super.setContentView(view)
        val content = bridge.overWorld(view)
        ViewCompat.setOnApplyWindowInsetsListener(content) { _, insets ->
            val safe = insets.getInsets(Type.systemBars() or Type.displayCutout())
            bridge.onInsets(Rect(safe.left, safe.top, safe.right, safe.bottom), insets.getInsets(Type.ime()).bottom)
            // Some versions of the web view would make room for them a second time.
            WindowInsetsCompat.CONSUMED
        }
        super.setContentView(content)
        ViewCompat.requestApplyInsets(content)
        // The last to be added is asked first, and Tauri's is there by now.
        onBackPressedDispatcher.addCallback(this) { bridge.onBack() }
    }

    override fun uriOf(file: File): Uri = FileProvider.getUriForFile(this, "$packageName.fileprovider", file)

    override fun setFullScreen(isOn: Boolean) {
        val bars = WindowCompat.getInsetsController(window, window.decorView)
        bars.systemBarsBehavior = WindowInsetsControllerCompat.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE
        if (isOn) bars.hide(Type.systemBars()) else bars.show(Type.systemBars())
    }

    override fun onResume() {
        super.onResume()
        bridge.onResume()
    }

    override fun onPause() {
        bridge.onPause()
        super.onPause()
    }

    override fun onStop() {
        bridge.onStop()
        super.onStop()
    }

    override fun onDestroy() {
        bridge.onDestroy()
        super.onDestroy()
    }

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        bridge.onIntent(intent)
    }

    @Suppress("DEPRECATION", "OVERRIDE_DEPRECATION")
    override fun onActivityResult(requestCode: Int, resultCode: Int, data: Intent?) {
        super.onActivityResult(requestCode, resultCode, data)
        bridge.onActivityResult(requestCode, data)
    }
}
