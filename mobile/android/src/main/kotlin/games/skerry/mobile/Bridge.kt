// The Kotlin end of `android.rs`: the activity's life goes to Rust as events, and calls come back.

package games.skerry.mobile

import android.app.Activity
import android.app.AlertDialog
import android.content.Context
import android.content.Intent
import android.graphics.Rect
import android.net.Uri
import android.os.PowerManager
import android.provider.Settings
import android.util.Log
import android.view.Surface
import android.view.SurfaceHolder
import android.view.SurfaceView
import android.view.View
import android.view.WindowManager
import android.webkit.WebView
import android.widget.FrameLayout
import java.io.File
import org.json.JSONObject

/** What needs AndroidX, which this library does without. */
interface Host {
    fun uriOf(file: File): Uri

    fun setFullScreen(isOn: Boolean)
}

/** Make it once the Rust library is loaded. All but [call] and [tell] are for the main thread. */
class Bridge(private val activity: Activity, private val host: Host) : SurfaceHolder.Callback {
    private val network = LocalNetwork(activity, this)
    private val inbox = Inbox(activity, this)
    private val sheet = ShareSheet(activity, host, this)
    private var page: Page? = null

    /** A phone whose screen goes off would otherwise sleep in the middle of the save. */
    private val settling =
        (activity.getSystemService(Context.POWER_SERVICE) as PowerManager)
            .newWakeLock(PowerManager.PARTIAL_WAKE_LOCK, "skerry:settling")
            .apply { setReferenceCounted(false) }

    init {
        attach()
    }

    /** A `SurfaceView` lies behind its window, and shows wherever the views after it are clear. */
    fun overWorld(webView: WebView): View {
        page = Page(webView, this)
        return FrameLayout(activity).apply {
            addView(SurfaceView(activity).also { it.holder.addCallback(this@Bridge) })
            addView(webView)
            webView.requestFocus()
        }
    }

    override fun surfaceCreated(holder: SurfaceHolder) {
        Log.i(TAG, "the surface has come")
        offerSurface(holder.surface)
    }

    override fun surfaceChanged(holder: SurfaceHolder, format: Int, width: Int, height: Int) {
        Log.i(TAG, "the surface is $width by $height")
        resizeSurface(width, height)
    }

    override fun surfaceDestroyed(holder: SurfaceHolder) {
        Log.i(TAG, "the surface is going")
        withdrawSurface()
    }

    fun onResume() {
        settling.release()
        tell("foreground")
        // After a prompt, or a visit to the settings.
        network.report()
    }

    fun onPause() = tell("covered")

    fun onStop() {
        // Picking a file is part of playing, and should not take the player out of the game.
        if (inbox.isPicking) return
        settling.acquire(SETTLING_MILLIS)
        tell("background")
    }

    fun onDestroy() = network.use(false)

    fun onBack() = tell("back")

    fun onIntent(intent: Intent) = inbox.open(intent)

    fun onActivityResult(request: Int, choice: Intent?) = inbox.onActivityResult(request, choice)

    /** In device pixels. */
    fun onInsets(safe: Rect, keyboard: Int) = page?.setInsets(safe, keyboard)

    /** Rust calls this with a `Call`. */
    fun call(json: String) {
        val call = JSONObject(json)
        activity.runOnUiThread {
            try {
                carryOut(call)
            } catch (error: RuntimeException) {
                Log.e(TAG, "could not carry out ${call.optString("type")}", error)
            }
        }
    }

    private fun carryOut(call: JSONObject) {
        when (val type = call.getString("type")) {
            "keepAwake" -> keepAwake(call.getBoolean("isOn"))
            "useLocalNetwork" -> network.use(call.getBoolean("isOn"))
            "fullScreen" -> host.setFullScreen(call.getBoolean("isOn"))
            "zoom" -> page?.setZoom(call.getInt("percent"))
            "leave" -> activity.moveTaskToBack(true)
            "settled" -> settling.release()
            "pickFiles" -> inbox.pick()
            "shareFiles" -> sheet.shareFiles(call.getJSONArray("paths"))
            "shareText" -> sheet.shareText(call.getString("text"))
            "openSettings" -> openSettings()
            "alert" -> alert(call.getString("text"))
            else -> Log.e(TAG, "there is no call $type")
        }
    }

    private fun keepAwake(isOn: Boolean) {
        val flag = WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON
        activity.window.setFlags(if (isOn) flag else 0, flag)
    }

    private fun openSettings() {
        val app = Uri.fromParts("package", activity.packageName, null)
        activity.startActivity(Intent(Settings.ACTION_APPLICATION_DETAILS_SETTINGS, app))
    }

    private fun alert(text: String) {
        AlertDialog.Builder(activity)
            .setMessage(text)
            .setPositiveButton(android.R.string.ok, null)
            .setOnDismissListener {
                // Rust starts once in a process, so the next try needs a new one.
                activity.finishAndRemoveTask()
                android.os.Process.killProcess(android.os.Process.myPid())
            }
            .show()
    }

    /** Sends Rust an `Event`. */
    internal fun tell(type: String, vararg fields: Pair<String, Any>) {
        val event = JSONObject().put("type", type)
        for ((name, value) in fields) event.put(name, value)
        post(event.toString())
    }

    private external fun attach()

    private external fun post(json: String)

    private external fun offerSurface(surface: Surface)

    private external fun resizeSurface(width: Int, height: Int)

    /** Returns once wgpu has let go of it. */
    private external fun withdrawSurface()
}
